/* A COM server under JAWS's name, which reports each call. It ends with its input.
   It has a type library, from which pywin32 would generate a wrapper if it were asked to. */
#define COBJMACROS
#define INITGUID
#include "report.h"

#include "jaws.h"

static ITypeInfo *type;

/* Both objects are static, so their references need no counting. */
static ULONG WINAPI keep(void *self) { return 1; }

static HRESULT offer(void *self, REFIID own, REFIID wanted, void **out) {
    *out = IsEqualIID(wanted, &IID_IUnknown) || IsEqualIID(wanted, own) ? self : NULL;
    return *out ? S_OK : E_NOINTERFACE;
}

static HRESULT WINAPI query_api(IStandIn *self, REFIID wanted, void **out) {
    return offer(self, &IID_IDispatch, wanted, out);
}

static HRESULT WINAPI count_types(IStandIn *self, UINT *count) {
    *count = 1;
    return S_OK;
}

static HRESULT WINAPI get_type(IStandIn *self, UINT index, LCID locale, ITypeInfo **out) {
    ITypeInfo_AddRef(type);
    *out = type;
    return S_OK;
}

static HRESULT WINAPI find_names(IStandIn *self, REFIID unused, LPOLESTR *names, UINT count,
                                 LCID locale, DISPID *out) {
    return DispGetIDsOfNames(type, names, count, out);
}

static HRESULT WINAPI invoke(IStandIn *self, DISPID method, REFIID unused, LCID locale, WORD flags,
                             DISPPARAMS *given, VARIANT *result, EXCEPINFO *error, UINT *bad) {
    return DispInvoke(self, type, method, flags, given, result, error, bad);
}

static HRESULT WINAPI say_string(IStandIn *self, BSTR text, VARIANT_BOOL flush,
                                 VARIANT_BOOL *done) {
    /* Saying nothing is how a program asks whether JAWS is there. */
    report(SysStringLen(text) ? "speech" : "ping", text);
    *done = VARIANT_TRUE;
    return S_OK;
}

static HRESULT WINAPI stop_speech(IStandIn *self) {
    report("cancel", NULL);
    return S_OK;
}

static HRESULT WINAPI run_function(IStandIn *self, BSTR call, VARIANT_BOOL *done) {
    report("script", call);
    *done = VARIANT_TRUE;
    return S_OK;
}

static IStandInVtbl api_methods = {
    query_api, (void *)keep, (void *)keep, count_types, get_type,
    find_names, invoke, say_string, stop_speech, run_function,
};
static IStandIn api = {&api_methods};

static HRESULT WINAPI query_factory(IClassFactory *self, REFIID wanted, void **out) {
    return offer(self, &IID_IClassFactory, wanted, out);
}

static HRESULT WINAPI create(IClassFactory *self, IUnknown *outer, REFIID wanted, void **out) {
    return query_api(&api, wanted, out);
}

static HRESULT WINAPI lock(IClassFactory *self, BOOL locked) { return S_OK; }

static IClassFactoryVtbl factory_methods = {
    query_factory, (void *)keep, (void *)keep, create, lock,
};
static IClassFactory factory = {&factory_methods};

static void load_type_library(void) {
    wchar_t path[MAX_PATH];
    ITypeLib *library;
    GetModuleFileNameW(NULL, path, MAX_PATH);
    wcscpy(wcsrchr(path, L'.'), L".tlb");
    require(SUCCEEDED(LoadTypeLibEx(path, REGKIND_REGISTER, &library)), "load the type library");
    ITypeLib_GetTypeInfoOfGuid(library, &IID_IStandIn, &type);
}

int main(void) {
    wchar_t class_id[40];
    DWORD registration;
    CoInitializeEx(NULL, COINIT_MULTITHREADED);
    load_type_library();
    StringFromGUID2(&CLSID_Api, class_id, ARRAYSIZE(class_id));
    RegSetValueW(HKEY_CLASSES_ROOT, L"FreedomSci.JawsApi\\CLSID", REG_SZ, class_id, 0);
    require(SUCCEEDED(CoRegisterClassObject(&CLSID_Api, (IUnknown *)&factory, CLSCTX_LOCAL_SERVER,
                                            REGCLS_MULTIPLEUSE, &registration)),
            "register the server");
    own_window(L"JFWUI2", L"JAWS");
    report("state", L"alive");
    while (getchar() != EOF) continue;
    CoRevokeClassObject(registration);
    RegDeleteTreeW(HKEY_CLASSES_ROOT, L"FreedomSci.JawsApi");
    return 0;
}
