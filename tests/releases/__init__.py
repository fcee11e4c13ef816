"""What each release stored. Never change a folder here: `python -m tests.releases.keep NAME` adds one."""
