"""Plain values for the templates to show. The live table is built from seat views alone."""
