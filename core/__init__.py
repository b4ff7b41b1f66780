"""The games themselves: no Flask, no files, no clock, no global random."""
