#pragma once

/* Call once before any thread uses this layer. */
void api_initialize(void);
