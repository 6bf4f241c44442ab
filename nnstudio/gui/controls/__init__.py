"""The menus, the transport and the status bar."""
