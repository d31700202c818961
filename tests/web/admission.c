/* Who is let in, and for how long. These are functions here: nothing is sent to any address. */
#include <unistd.h>

#include "luckbook/io/real_time.h"
#include "support/suite.h"
#include "web/allowance.h"
#include "web/callers.h"

static Address at(const char *text)
{
    Address address;
    ck_assert(address_read(text, &address));
    return address;
}

static const char *const NEAR[] = {
    "127.0.0.1",   "127.255.0.9",
    "10.0.0.0",    "10.255.255.255",
    "172.16.0.0",  "172.31.255.255",
    "192.168.0.1", "169.254.3.4",
    "::1",         "fc00::1",
    "fdff::1",     "fe80::1",
    "febf::1",     "::ffff:192.168.1.2",
};
static const char *const FAR[] = {
    "9.255.255.255", "11.0.0.0",    "172.15.255.255",
    "172.32.0.0",    "192.169.0.1", "192.167.0.1",
    "100.64.0.1",    "128.0.0.1",   "203.0.113.5",
    "2001:db8::1",   "fec0::1",     "fbff::1",
    "::2",           "::10.0.0.1",  "::ffff:203.0.113.5",
};

TEST_EACH(private_and_loopback_addresses_are_answered, NEAR)
{
    ck_assert(address_is_answered(at(NEAR[_i]), at("0.0.0.0")));
}

TEST_EACH(others_only_by_a_server_that_was_given_a_public_address, FAR)
{
    ck_assert(!address_is_answered(at(FAR[_i]), at("0.0.0.0")));
    ck_assert(!address_is_answered(at(FAR[_i]), at("::")));
    ck_assert(!address_is_answered(at(FAR[_i]), at("192.168.1.5")));
    ck_assert(!callers_admit(&(Callers){.listening = at("0.0.0.0")}, at(FAR[_i])));
    ck_assert(address_is_answered(at(FAR[_i]), at("203.0.113.9")));
}

TEST(a_url_brackets_an_ipv6_address)
{
    ck_assert_str_eq(address_url(&test_arena, at("::1"), 80), "http://[::1]:80");
    ck_assert_str_eq(address_url(&test_arena, at("localhost"), 80), "http://127.0.0.1:80");
}

TEST(one_phone_cant_take_every_connection_but_a_proxy_can)
{
    Callers callers = {.listening = at("0.0.0.0")};
    for (int i = 0; i < MOST_CONNECTIONS_OF_ADDRESS; i++) {
        ck_assert(callers_admit(&callers, at("10.0.0.2")));
        callers_add(&callers, at("10.0.0.2"), -1);
        callers_add(&callers, at("127.0.0.1"), -1);
    }
    ck_assert(!callers_admit(&callers, at("10.0.0.2")));
    ck_assert(callers_admit(&callers, at("10.0.0.3")) && callers_admit(&callers, at("127.0.0.1")));
    caller_remove(&callers.all[0]);
    ck_assert(callers_admit(&callers, at("10.0.0.2")));
}

TEST(a_caller_is_hung_up_on_at_his_deadline)
{
    int ends[2];
    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    Callers callers = {0};
    Caller *caller = callers_add(&callers, at("10.0.0.2"), ends[0]);
    Waiting waiting = waiting_for_nothing();
    callers_await(&callers, &waiting);
    ck_assert_int_le(waiting.until, steady_milliseconds() + (int64_t)SECONDS_TO_ASK * 1000);

    callers_tend(&callers, &waiting);
    ck_assert_int_eq(write(ends[0], "x", 1), 1);
    caller_allow(caller, 0);
    callers_tend(&callers, &waiting);
    char bytes[2];
    ck_assert_int_eq(read(ends[1], bytes, sizeof bytes), 1);
    ck_assert_int_eq(read(ends[1], bytes, sizeof bytes), 0);
}

static const struct {
    Use use;
    int at_once, wait;
} USES[] = {{USE_REQUESTS, 1000, 5}, {USE_CHANGES, 100, 200}, {USE_MILLISECONDS, 10000, 4}};

TEST_EACH(an_allowance_runs_out_and_grows_back, USES)
{
    enum { NOW = 1000000 };
    Allowance allowance = {0};
    allowance_charge(&allowance, USES[_i].use, USES[_i].at_once - 1, NOW);
    ck_assert_int_eq(allowance_wait(&allowance, NOW), 0);
    allowance_charge(&allowance, USES[_i].use, 1, NOW);
    ck_assert_int_eq(allowance_wait(&allowance, NOW), USES[_i].wait);
    ck_assert_int_eq(allowance_wait(&allowance, NOW + USES[_i].wait), 0);
}
