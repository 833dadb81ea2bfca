/* solverd never speaks TLS, but libmicrohttpd links GnuTLS, and both libraries start GnuTLS as they
 * are loaded. That would cost every process of solverd nearly a mebibyte. The loader prefers a
 * program's own functions to a library's, so these three functions keep GnuTLS from starting. */

/* NOLINTBEGIN(bugprone-reserved-identifier): the names are GnuTLS's */
int _gnutls_global_init_skip(void);
int gnutls_global_init(void);
void gnutls_global_deinit(void);

/* GnuTLS asks this function whether to skip its own start. */
int _gnutls_global_init_skip(void) {
    return 1;
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* libmicrohttpd calls these two functions as it is loaded and unloaded. */
int gnutls_global_init(void) {
    return 0;
}

void gnutls_global_deinit(void) {
}
