"""The course's Python: the view of the objects at work, the lab, and checking pupils' modules."""
