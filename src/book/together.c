#include "luckbook/book/together.h"
#include "transaction.h"

bool book_act_together(Book *book, Instructions instructions, Intent intent, int *culprit,
                       Outcome *outcome, Error *error)
{
    Transaction transaction;
    if (!transaction_begin(&transaction, book, intent, error))
        return false;
    Words remarks = {0};
    for (int i = 0; i < instructions.count && !failed(error); i++) {
        transaction.outcome.remarks = (Words){0};
        /* A preview stores nothing, so what it unloads can't be loaded again. */
        if (!instructions.items[i].continues)
            state_unload_libraries(book->state);
        if (!transaction_act(&transaction, instructions.items[i], NULL))
            *culprit = i;
        for (int j = 0; j < transaction.outcome.remarks.count; j++)
            VEC_PUSH(&book->arena, &remarks, transaction.outcome.remarks.items[j]);
    }
    transaction.outcome.remarks = remarks;
    return transaction_end(&transaction, outcome);
}
