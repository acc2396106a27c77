/* How a stand-in tells the checks what it was sent. */
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

/* One line of UTF-8: the kind of call, a tab and its text. In one write, as calls may overlap. */
static void report(const char *kind, const wchar_t *text) {
    if (!text) text = L"";
    int length = wcslen(text);
    int most = 3 * length;
    char *line = malloc(strlen(kind) + most + 2);
    int used = sprintf(line, "%s\t", kind);
    used += WideCharToMultiByte(CP_UTF8, 0, text, length, line + used, most, NULL, NULL);
    line[used++] = '\n';
    DWORD written;
    WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), line, used, &written, NULL);
    free(line);
}

static void require(BOOL done, const char *what) {
    if (done) return;
    fprintf(stderr, "Could not %s\n", what);
    exit(1);
}

/* A screen reader is detected by its window. */
static void own_window(const wchar_t *class_name, const wchar_t *title) {
    WNDCLASSW kind = {.lpfnWndProc = DefWindowProcW, .lpszClassName = class_name};
    RegisterClassW(&kind);
    HWND window = CreateWindowW(class_name, title, 0, 0, 0, 0, 0, NULL, NULL, NULL, NULL);
    require(window != NULL, "make the window");
}
