/* Answers POST /{problem}/submit: with the report alone, or with server-sent events. */
#pragma once

#include "api/http/call.h"

/* This is the route's Handler.respond. */
void respond_to_submission(Call *call);
