/* Answers the real NVDA client library where NVDA would, and reports each call.
   A line on standard input makes it "dead", "frozen" or "alive". It ends with its input. */
#include "nvda.h"
#include "report.h"

static volatile enum { ALIVE, DEAD, FROZEN } state = ALIVE;

void *__RPC_USER MIDL_user_allocate(size_t size) { return malloc(size); }
void __RPC_USER MIDL_user_free(void *block) { free(block); }

static error_status_t answer(const char *kind, const wchar_t *text) {
    while (state == FROZEN) Sleep(10);
    /* Under Wine the client reports success with no server, so absence has to be acted. */
    if (state == DEAD) return RPC_S_SERVER_UNAVAILABLE;
    report(kind, text);
    return RPC_S_OK;
}

error_status_t on_ping(void) { return answer("ping", NULL); }
error_status_t on_speech(const wchar_t *text) { return answer("speech", text); }
error_status_t on_cancel(void) { return answer("cancel", NULL); }
error_status_t on_braille(const wchar_t *text) { return answer("braille", text); }

static void listen_as_nvda(void) {
    wchar_t desktop[64] = L"", endpoint[128];
    DWORD session = 0;
    ProcessIdToSessionId(GetCurrentProcessId(), &session);
    HDESK handle = GetThreadDesktop(GetCurrentThreadId());
    GetUserObjectInformationW(handle, UOI_NAME, desktop, sizeof desktop, NULL);
    wsprintfW(endpoint, L"NvdaCtlr.%lu.%s", session, desktop);
    require(!RpcServerUseProtseqEpW(L"ncalrpc", RPC_C_PROTSEQ_MAX_REQS_DEFAULT, endpoint, NULL),
            "take NVDA's endpoint");
    require(!RpcServerRegisterIf(Controller_v1_0_s_ifspec, NULL, NULL), "register the calls");
    require(!RpcServerListen(1, RPC_C_LISTEN_MAX_CALLS_DEFAULT, TRUE), "listen");
}

int main(void) {
    listen_as_nvda();
    own_window(L"wxWindowClassNR", L"NVDA");
    report("state", L"alive");
    char order[16];
    while (scanf("%15s", order) == 1) {
        if (!strcmp(order, "dead")) {
            state = DEAD;
            report("state", L"dead");
        } else if (!strcmp(order, "frozen")) {
            state = FROZEN;
            report("state", L"frozen");
        } else {
            require(!strcmp(order, "alive"), "understand the order");
            state = ALIVE;
            report("state", L"alive");
        }
    }
    return 0;
}
