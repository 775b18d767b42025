"""Tables by invitation: opening one, joining it, keeping up with it, and its seats."""
