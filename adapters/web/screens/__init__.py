"""What the web table shows, made from views and nothing else."""
