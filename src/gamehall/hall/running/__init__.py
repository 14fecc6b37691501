"""The running hall: its loop of run, install and deliver, with connections, jobs, recovery and upkeep."""
