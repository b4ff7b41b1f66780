"""The pages and files of the reports."""
