import{La as h,Ma as p,_ as m,e as n,g as d,l as g}from"./chunk-GSPBV3IH.js";function S(i,s,t){let{title:f,lines:b,details:l}=s,a=new g,$=async o=>{a.close(),await(t==null?void 0:t(o))&&(S(i,s,t),p(o))},c=o=>{let v=()=>{var e;c(!o),(e=document.querySelector("dialog .sheet-body"))==null||e.scrollTo({top:0})},w=o?"Hide the details":"Show the details",u=n`
<div class="sheet-body" .style=${m(i)}>
<div class="page" tabindex="0" role="document">
${(o?l:b).map(e=>h(i,e,$))}
</div>
${l.length>0?n`<button @click=${v}>${w}</button>`:d}
</div>`;a.show(f,u)};c(!1)}export{S as a};
