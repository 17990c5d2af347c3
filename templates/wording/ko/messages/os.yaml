ENOENT: 그런 파일이나 폴더가 없습니다
EACCES: 권한이 없습니다
EPERM: 허용되지 않는 작업입니다
EEXIST: 파일이 이미 있습니다
EISDIR: 파일이 아니라 폴더입니다
ENOTDIR: 폴더가 아닙니다
ENOSPC: 저장 공간이 부족합니다
EROFS: 읽기 전용 저장 장치입니다
ENAMETOOLONG: 파일 이름이 너무 깁니다
EADDRINUSE: 이미 쓰고 있는 주소입니다
EADDRNOTAVAIL: 이 컴퓨터의 주소가 아닙니다
