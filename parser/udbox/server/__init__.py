"""`udbox serve`: UDPipe's web service, and a page. Only `job.py` runs in the workers."""
