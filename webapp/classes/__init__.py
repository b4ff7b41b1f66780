"""A class's page: what each pupil has done, and the list of its pupils."""
