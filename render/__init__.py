"""Views become pictures; views, events and moves become words."""
