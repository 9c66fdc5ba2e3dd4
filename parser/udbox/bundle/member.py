from udbox.bundle.manifest import Member as Member
