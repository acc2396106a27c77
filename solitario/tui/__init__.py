"""Keys, clicks and typed lines in; announcements out, to a display and to speech."""
