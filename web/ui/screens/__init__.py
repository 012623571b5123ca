"""The screens and dialogs away from the table."""
