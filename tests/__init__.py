"""Settings that have to come before any library is imported. Workers and servers inherit them."""

import os
import sys

# Containers often turn `__pycache__` off. Then pytest rewrites all of Hypothesis in every worker,
# and each server that a test starts compiles the whole project.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its threads spin on the other workers' cores
