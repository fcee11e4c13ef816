"""From a control or typed words to a move on the host, for every feature that can play one."""
