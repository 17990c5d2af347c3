# The system's usual reasons, by their names in errno.
ENOENT: No such file or directory
EACCES: Permission denied
EPERM: Operation not permitted
EEXIST: File exists
EISDIR: Is a directory
ENOTDIR: Not a directory
ENOSPC: No space left on device
EROFS: Read-only file system
ENAMETOOLONG: File name too long
EADDRINUSE: Address already in use
EADDRNOTAVAIL: Cannot assign requested address
