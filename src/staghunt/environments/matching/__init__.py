"""Testing calls and values. Rules score with these tests, and a case picks results with them."""
