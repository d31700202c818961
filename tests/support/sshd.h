/* A real sshd on loopback, with its own keys, port and account. It dies with the test. */
#ifndef LUCKBOOK_TESTS_SSHD_H
#define LUCKBOOK_TESTS_SSHD_H

#include "support/program.h"

#define SSH "/usr/bin/ssh"

/* After campaign_start, since its files lie beside the campaign. */
void sshd_start(void);
void sshd_stop(void);
/* The path of the client's public key. */
const char *sshd_client_key(void);
void sshd_authorize(const char *lines);
/* What `ssh` needs to reach it with that key, up to and including the host. */
const char *ssh_arguments(void);

#endif
