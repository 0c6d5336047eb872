"""Sending calls in batches.

An episode whose next reply is not there yet puts its request in a draft, and stops. When no
episode can go on, the drafts are submitted. Once they have ended, the episodes are played again
over the journal. So nothing waits in memory, and a new command can take over at any point.
"""
