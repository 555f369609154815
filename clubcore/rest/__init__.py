"""The conventions of the REST API, as parts for Django REST framework."""
