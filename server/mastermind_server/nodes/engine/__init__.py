"""Talking to the engine, which is Valkey or Redis. Only this folder imports valkey-py."""
