"""Open311 GeoReport v2, by which 311 apps pass on reports and read those that staff have published."""
