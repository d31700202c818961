#include "support/sshd.h"

#include <netinet/in.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/job.h"

#define ACCOUNT "luckbook-dm"

static struct {
    Job job;
    const char *folder, *client_config;
    int reservation;
} sshd;

/* The socket stays bound, so that nobody else is given the port, but never listens. */
static int reserve_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    sshd.reservation = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    ck_assert_int_ge(sshd.reservation, 0);
    setsockopt(sshd.reservation, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    ck_assert_int_eq(bind(sshd.reservation, (struct sockaddr *)&address, size), 0);
    ck_assert_int_eq(getsockname(sshd.reservation, (struct sockaddr *)&address, &size), 0);
    return ntohs(address.sin_port);
}

static const char *make_key(const char *name)
{
    const char *path = FORMAT("%s/%s", sshd.folder, name);
    Finished made = run_program("", FORMAT("/usr/bin/ssh-keygen -t ed25519 -N '' -f '%s'", path));
    ck_assert_msg(made.status == 0, "ssh-keygen: %s", made.messages);
    return path;
}

/* nss_wrapper gives our own uid an account that isn't locked and has a shell, whatever the
 * machine's is like. */
static Words own_accounts(void)
{
    const char *users = FORMAT(ACCOUNT ":x:%u:%u::%s:/bin/sh\nsshd:x:65534:65534::/:/bin/false\n",
                               getuid(), getgid(), sshd.folder);
    const char *groups = FORMAT(ACCOUNT ":x:%u:\n", getgid());
    const char *environment[] = {"LD_PRELOAD=libnss_wrapper.so",
                                 FORMAT("NSS_WRAPPER_PASSWD=%s", campaign_file("passwd", users)),
                                 FORMAT("NSS_WRAPPER_GROUP=%s", campaign_file("group", groups)),
                                 NULL};
    return words_from(&test_arena, environment);
}

static void await_listening(void)
{
    Text log = {.arena = &test_arena};
    struct pollfd sources[] = {{.fd = sshd.job.master, .events = POLLIN},
                               {.fd = sshd.job.statuses, .events = POLLIN}};
    while (!strstr(text_string(&log), "Server listening")) {
        char block[512];
        poll(sources, COUNT_OF(sources), -1);
        ssize_t count = sources[0].revents ? read(sshd.job.master, block, sizeof block) : 0;
        text_add_bytes(&log, block, count > 0 ? (size_t)count : 0);
        ck_assert_msg(count > 0 && !strstr(text_string(&log), "cannot be preloaded"),
                      "sshd didn't start; `make deps check` installs what it needs. %s",
                      text_string(&log));
    }
}

void sshd_start(void)
{
    sshd.folder = scratch_folder();
    int port = reserve_port();
    const char *host_key = make_key("host");
    const char *known_hosts = campaign_file(
        "known_hosts", FORMAT("[127.0.0.1]:%d %s", port, read_whole(FORMAT("%s.pub", host_key))));
    sshd.client_config = campaign_file(
        "ssh_config", FORMAT("User " ACCOUNT "\nPort %d\nIdentityFile \"%s\"\nIdentitiesOnly yes\n"
                             "UserKnownHostsFile \"%s\"\nBatchMode yes\nSetEnv LANG=C.UTF-8\n"
                             "KexAlgorithms curve25519-sha256\n",
                             port, make_key("client"), known_hosts));
    const char *config = campaign_file(
        "sshd_config", FORMAT("ListenAddress 127.0.0.1:%d\nHostKey \"%s\"\nPidFile none\n"
                              "AuthorizedKeysFile \"%s\"\nAuthenticationMethods publickey\n"
                              "StrictModes no\nAcceptEnv LANG\nSubsystem sftp internal-sftp\n",
                              port, host_key, campaign_file("authorized_keys", "")));
    /* Root's sshd insists on this empty folder, which only the system's service would make. */
    if (getuid() == 0)
        mkdir("/run/sshd", 0755);
    const char *command[] = {"/usr/sbin/sshd", "-D", "-e", "-f", config, NULL};
    sshd.job = job_start(words_from(&test_arena, command), own_accounts(), sshd.folder, 80, 24);
    await_listening();
}

void sshd_stop(void)
{
    job_end(&sshd.job);
    close(sshd.reservation);
}

const char *sshd_client_key(void)
{
    return FORMAT("%s/client.pub", sshd.folder);
}

void sshd_authorize(const char *lines)
{
    campaign_file("authorized_keys", lines);
}

const char *ssh_arguments(void)
{
    return FORMAT("-F '%s' 127.0.0.1", sshd.client_config);
}
