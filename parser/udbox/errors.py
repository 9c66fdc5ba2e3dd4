"""The exceptions, under the module name that programs import them from."""

from udbox.util.errors import ClusterError, InputError, ModelError, OutputError, UdboxError, UsageError

__all__ = ["ClusterError", "InputError", "ModelError", "OutputError", "UdboxError", "UsageError"]
