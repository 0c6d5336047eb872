"""Why agents chose as they did, as a judge reads it from their reasoning."""
