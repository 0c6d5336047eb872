"""What a suite can show: charts, tables and the view of one episode. Nothing here draws."""
