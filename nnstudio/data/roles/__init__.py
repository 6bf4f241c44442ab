"""What each column is for: as the user says, and otherwise as the table suggests."""
