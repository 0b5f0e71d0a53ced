"""Which files a command makes; writes them, checks them, then publishes them."""
