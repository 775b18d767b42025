"""The pages: a folder for each feature, with its urls, views, forms and screen."""
