"""Turn what people type and save into typed values, or into an error that names the cause."""
