"""Events to announcements, through the catalogues."""
