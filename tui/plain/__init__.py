"""Any game as ordinary lines, for screen readers, poor links and scripts. It has no rules."""
