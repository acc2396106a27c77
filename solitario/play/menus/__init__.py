"""The menus: what each holds, and moving about them."""
