"""Results, and the forms that they are shown in. Nothing here names a suite."""
