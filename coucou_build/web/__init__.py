"""The web page's front on `Kit`: form fields in, words, pictures and files out."""
