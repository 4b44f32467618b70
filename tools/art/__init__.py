"""The painters that bake the pictures under assets/art."""
