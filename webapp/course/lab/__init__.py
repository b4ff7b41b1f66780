"""The lab as its page sees it: a transcript, pictures of the objects, and walk-throughs."""
