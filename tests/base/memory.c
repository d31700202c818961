#include <stdalign.h>
#include <stdint.h>
#include <string.h>

#include "luckbook/base/list.h"
#include "support/suite.h"

TEST(allocations_are_zeroed_aligned_and_apart)
{
    unsigned char *parts[200];
    for (size_t i = 0; i < 200; i++) {
        parts[i] = arena_alloc(&test_arena, (i * 37) + 1);
        ck_assert_uint_eq((uintptr_t)parts[i] % alignof(max_align_t), 0);
        ck_assert_uint_eq(parts[i][0] + parts[i][i * 37], 0);
        memset(parts[i], (int)i, (i * 37) + 1);
    }
    for (size_t i = 0; i < 200; i++)
        ck_assert(parts[i][0] == i && parts[i][i * 37] == i);
}

TEST(a_freed_arena_can_be_used_again)
{
    arena_alloc(&test_arena, 5000000);
    arena_free(&test_arena);
    ck_assert_uint_eq(test_arena.total, 0);
    ck_assert_str_eq(arena_slice(&test_arena, "barrow", 3), "bar");
}

TEST(printing_has_no_limit)
{
    for (int width = 250; width < 260; width++)
        ck_assert_int_eq((int)strlen(arena_printf(&test_arena, "%*d", width, 7)), width);
}

TEST(a_vec_keeps_its_items_as_it_grows)
{
    VEC(int) squares = {0};
    for (int i = 0; i < 100; i++)
        VEC_PUSH(&test_arena, &squares, i * i);
    ck_assert_int_eq(squares.count, 100);
    ck_assert(squares.items[3] == 9 && squares.items[99] == 9801);
}

TEST(editing_a_list_leaves_its_snapshot_alone)
{
    Numbers list = {0};
    LIST_APPEND(&test_arena, &list, &(int){1});
    LIST_APPEND(&test_arena, &list, &(int){3});
    Numbers snapshot = list;
    LIST_INSERT(&test_arena, &list, 1, &(int){2});
    LIST_REPLACE(&test_arena, &list, 2, &(int){4});
    LIST_REMOVE(&test_arena, &list, 0);
    ck_assert(list.count == 2 && list.items[0] == 2 && list.items[1] == 4);
    ck_assert(snapshot.count == 2 && snapshot.items[0] == 1 && snapshot.items[1] == 3);
}
