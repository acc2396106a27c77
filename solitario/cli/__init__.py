"""Arguments, subcommands and wiring."""
