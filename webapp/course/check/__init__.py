"""The `check` command: runs the course's tests on students' own modules."""
