"""The analyser: any hand, tapped in and kept in its address alone."""
