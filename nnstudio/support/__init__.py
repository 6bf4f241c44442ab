"""What every layer needs: messages, settings, files, bundled paths, child processes and the error log."""
